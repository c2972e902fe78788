def get_height():
    n = int(input("height? "))
    if n in range(1, 11):
        return n
    else:
        print("nope")
        return get_height()


def main():
    n = get_height()
    spaces = n - 1
    hashes = 1
    while hashes <= n:
        row = ""
        for x in range(spaces):
            row = row + " "
        for x in range(hashes):
            row = row + "#"
        print(row)
        spaces -= 1
        hashes += 1

main()
