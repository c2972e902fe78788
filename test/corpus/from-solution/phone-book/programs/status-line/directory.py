def add(d):
    n = input("New contact name: ")
    if n in d:
        print("Oops! Already have that one.")
        return
    d[n] = input("4-digit extension: ")
    print("Got it, added!")

def find(d):
    n = input("Name to search for: ")
    print(f"Found it! {n} -> {d[n]}" if n in d else "Oops! Nobody by that name.")

def change(d):
    n = input("Name to change: ")
    if n in d:
        d[n] = input("Updated extension: ")
        print("Got it, changed!")
    else:
        print("Oops! Nobody by that name.")

def delete(d):
    print("Got it, deleted!" if d.pop(input("Name to delete: "), None) else "Oops! Nobody by that name.")

def show(d):
    for n in d:
        print(f" * {n} ({d[n]})")
    print(f"That makes {len(d)} in all." if d else "Your phone book is empty!")

data = {}
actions = {"1": add, "2": find, "3": change, "4": delete, "5": show}
while True:
    print(f"\nPHONE BOOK ({len(data)} stored)")
    print("1=add  2=look up  3=change\n4=delete  5=list  6=quit")
    key = input("Choice: ").strip()
    if key == "6":
        break
    if key in actions:
        actions[key](data)
    else:
        print("Oops! Please type a number from the menu.")
print("Bye!")
