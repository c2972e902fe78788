PRICE = {1: 12, 2: 10, 3: 8}
taken = set()

def ask():
    row = int(input("which row (1-3)? "))
    num = int(input("which seat (1-4)? "))
    if row in PRICE and 1 <= num <= 4:
        return row, num
    print("that seat doesnt exist")

print("Hi! Welcome to my theater reservation system")
opt = 0
while opt != 5:
    print("\n[1] map\n[2] reserve\n[3] cancel reservation\n[4] sales report\n[5] leave")
    opt = int(input("What would you like to do? "))
    if opt == 1:
        for r in PRICE:
            print("".join("[X]" if (r, n) in taken else "[O]" for n in range(1, 5)))
    elif opt == 2:
        s = ask()
        if s in taken:
            print("sorry, someone already has it")
        elif s:
            taken.add(s)
            print("reserved! that will be", PRICE[s[0]], "dollars")
    elif opt == 3:
        s = ask()
        if s in taken:
            taken.remove(s)
            print("ok, you get", PRICE[s[0]], "dollars back")
        elif s:
            print("its empty, nothing to cancel")
    elif opt == 4:
        print(len(taken), "tickets sold for a total of", sum(PRICE[r] for r, n in taken), "dollars")
    elif opt != 5:
        print("thats not an option")
print("see you next time")
