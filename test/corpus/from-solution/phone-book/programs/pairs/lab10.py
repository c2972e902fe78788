entries = []
print("Welcome to the phone book program by Sam")
while True:
    print("Type 1 to add, 2 to look up, 3 to change, 4 to delete, 5 to list or 6 to quit.")
    c = int(input())
    if c == 6:
        print("Closing the book. See you!")
        break
    elif c == 5:
        if len(entries) == 0:
            print("There is nobody in the book.")
        else:
            print("Everyone in the book:")
            for e in entries:
                print(e[0] + ", ext. " + e[1])
            print("Count =", len(entries))
    elif c in [1, 2, 3, 4]:
        n = input("Who? ")
        match = [e for e in entries if e[0] == n]
        if c == 1:
            if match:
                print("You can't add the same name twice.")
            else:
                entries.append([n, input("What is " + n + "'s extension? ")])
                print("Okay, they are in the book now.")
        elif not match:
            print("I don't know that name.")
        elif c == 2:
            print(n + "'s extension is " + match[0][1])
        elif c == 3:
            match[0][1] = input("What is " + n + "'s new extension? ")
            print("Okay, it is changed.")
        else:
            entries.remove(match[0])
            print("Okay, they are gone.")
    else:
        print("I don't understand that choice.")
