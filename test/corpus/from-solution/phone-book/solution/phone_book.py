book = {}
while True:
    print("1. Add\n2. Look up\n3. Change\n4. Delete\n5. List\n6. Quit")
    choice = int(input("Your choice: "))
    if choice == 1:
        name = input("Name: ")
        if name in book:
            print("That entry already exists.")
        else:
            book[name] = input("Extension: ")
            print("Entry added.")
    elif choice in (2, 3, 4):
        name = input("Name: ")
        if name not in book:
            print("Not found.")
        elif choice == 2:
            print(f"{name} is at {book[name]}.")
        elif choice == 3:
            book[name] = input("New extension: ")
            print("Entry changed.")
        else:
            del book[name]
            print("Entry deleted.")
    elif choice == 5:
        if book:
            for name, number in book.items():
                print(f"{name}: {number}")
            print("Entries:", len(book))
        else:
            print("The book is empty.")
    elif choice == 6:
        print("Goodbye.")
        break
    else:
        print("Invalid choice.")
