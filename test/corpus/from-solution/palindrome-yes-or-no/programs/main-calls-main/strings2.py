def main():
    word = input("What do you want to test? ")
    letters = []
    for ch in word.upper():
        if ch in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789":
            letters.append(ch)
    other = letters.copy()
    other.reverse()
    if other == letters:
        print("Yes! Thats a palendrome")
    else:
        print("No, thats not a palendrome")
    r = input("Another? y for yes, n for no: ")
    if r == 'y':
        main()
    else:
        print("ok bye")

print("Welcome to the palendrome tester")
main()
