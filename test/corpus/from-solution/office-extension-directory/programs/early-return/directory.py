class Contact:
    def __init__(self, name, dept, ext):
        self.name = name
        self.dept = dept
        self.ext = ext

contacts = []

def search(name):
    for c in contacts:
        if c.name == name:
            return c
        else:
            return None

while True:
    print("1 Add / 2 Remove / 3 Find / 4 List / 5 Quit")
    choice = int(input("Choice: "))
    if choice == 1:
        name = input("Name: ")
        dept = input("Department: ")
        ext = input("Extension: ")
        if search(name):
            print(name, "is already there")
        else:
            contacts.append(Contact(name, dept, ext))
            print("Added", name)
    elif choice == 2:
        c = search(input("Remove which name: "))
        if c:
            contacts.remove(c)
            print("Removed", c.name)
        else:
            print("Not found")
    elif choice == 3:
        c = search(input("Find which name: "))
        if c:
            print(c.name, c.dept, c.ext)
        else:
            print("Not found")
    elif choice == 4:
        for c in contacts:
            print(c.name, c.dept, c.ext)
        if len(contacts) == 0:
            print("Directory is empty")
        else:
            print("Total:", len(contacts))
    elif choice == 5:
        break
    else:
        print("Invalid choice")
