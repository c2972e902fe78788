people = []

class Person():
    def __init__(self, name, department, number):
        self.name = name
        self.department = department
        self.number = number
    def display(self):
        print("Name       :", self.name)
        print("Department :", self.department)
        print("Extention  :", self.number)
        print("-"*20)

def menu():
    print("\n***** PHONE DIRECTORY *****")
    print("1. Add a contact\n2. Remove a contact\n3. Find a contact\n4. List everyone\n5. Exit")
    x = int(input("Please make a selection: "))
    if x == 1:
        p = Person(input("Enter the name: "), input("Enter the department: "), int(input("Enter the extention: ")))
        if p.name in [q.name for q in people]:
            print("Sorry,", p.name, "is already in here")
        else:
            people.append(p)
            print(p.name, "has been added!")
    elif x == 2:
        who = input("Who do you want to remove? ")
        for p in people:
            if p.name == who:
                people.remove(p)
                print(who, "has been removed!")
                break
        else:
            print("Could not find", who)
    elif x == 3:
        who = input("Who are you looking for? ")
        found = False
        for p in people:
            if p.name == who:
                print("Found them!")
                p.display()
                found = True
        if found == False:
            print("Could not find", who)
    elif x == 4:
        if people:
            for p in people:
                p.display()
            print("You have", len(people), "contacts")
        else:
            print("Your directory is empty")
    elif x == 5:
        print("Have a nice day")
        return
    else:
        print("Error, pick from 1 to 5")
    menu()

menu()
