names = [""] * 5
nights = [0] * 5
RATES = [80, 80, 80, 120, 120]
bills = []

def check_in(i):
    if names[i]:
        print("Someone is already in there!")
        return
    names[i] = input("Who is checking in? ")
    nights[i] = int(input("For how many nights? "))
    print("All set, enjoy your stay!")

def check_out(i):
    if not names[i]:
        print("There is no one to check out.")
        return
    cost = nights[i] * RATES[i]
    if nights[i] >= 7:
        print("Long stay: one night is on us.")
        cost -= RATES[i]
    print("Bill for", names[i], "is", cost, "dollars")
    bills.append(cost)
    names[i] = ""

pick = ""
while pick != "4":
    print("[1] check in  [2] check out  [3] rooms  [4] quit")
    pick = input("What would you like to do? ")
    if pick == "1" or pick == "2":
        i = int(input("Which room? ")) - 1
        if i not in range(5): print("We only have rooms 1 to 5.")
        elif pick == "1": check_in(i)
        else: check_out(i)
    elif pick == "3":
        print("ROOM  GUEST")
        for i in range(5):
            print(str(i + 1).ljust(5), names[i] or "(empty)")
    elif pick != "4":
        print("Please pick from the menu.")
print("We earned", sum(bills), "dollars")
