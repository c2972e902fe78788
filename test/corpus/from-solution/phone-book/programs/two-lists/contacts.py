names = []
exts = []
option = 0
while option != 6:
    print()
    print("------ MY CONTACTS ------")
    print("1) Add a contact")
    print("2) Find a contact")
    print("3) Edit a contact")
    print("4) Remove a contact")
    print("5) Show all")
    print("6) Exit")
    option = int(input("Pick an option: "))
    if 1 <= option <= 4:
        who = input("Enter the person's name: ")
        if option == 1 and who in names:
            print(who, "is already in your contacts")
        elif option == 1:
            exts.append(int(input("Enter their extension: ")))
            names.append(who)
            print(who, "was added")
        elif who not in names:
            print("Sorry, couldn't find", who)
        elif option == 2:
            print("Extension for", who, "is", exts[names.index(who)])
        elif option == 3:
            exts[names.index(who)] = int(input("Enter the new extension: "))
            print(who, "was updated")
        else:
            exts.pop(names.index(who))
            names.remove(who)
            print(who, "was removed")
    elif option == 5 and not names:
        print("You have no contacts")
    elif option == 5:
        for i in range(len(names)):
            print(str(i + 1) + ".", names[i], "-", exts[i])
        print(len(names), "contact(s) total")
    elif option != 6:
        print("That's not an option")
