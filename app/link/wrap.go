package link

import (
	"encoding/binary"
	"hash/crc32"
)

// Wrap returns any bytes as a fragment that chats leave whole. It is for a page whose links have a format of their own.
func Wrap(version int, data []byte) string {
	return fragmentOf(version, append(binary.AppendUvarint(nil, uint64(len(data))), data...))
}

// Unwrap undoes [Wrap]. Whatever a chat has left after the bytes does no harm.
func Unwrap(version int, fragment string) ([]byte, error) {
	found, data, err := dataOf(fragment)
	if err != nil {
		return nil, err
	}
	if found != version {
		return nil, ErrNewer
	}
	sum, rest := binary.BigEndian.Uint32(data), data[crc32.Size:]
	length, head := binary.Uvarint(rest)
	if head <= 0 || length > uint64(len(rest)-head) {
		return nil, ErrCut
	}
	rest = rest[:head+int(length)]
	if crc32.ChecksumIEEE(rest) != sum {
		return nil, ErrDamaged
	}
	return rest[head:], nil
}
