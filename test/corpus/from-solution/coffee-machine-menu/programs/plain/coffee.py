water=500
beans=60
money=0
cups=0
while True:
    print("1) Espresso 2) Americano 3) Refill 4) Report 5) Off")
    c=int(input("Choice: "))
    if c==1:
        if water<50: print("Not enough water.")
        elif beans<20: print("Not enough beans.")
        else:
            water-=50; beans-=20; money+=2; cups+=1
            print("Here is your espresso.")
    elif c==2:
        if water<250: print("Not enough water.")
        elif beans<15: print("Not enough beans.")
        else:
            water-=250; beans-=15; money+=3; cups+=1
            print("Here is your americano.")
    elif c==3:
        water+=int(input("Water to add: "))
        beans+=int(input("Beans to add: "))
    elif c==4:
        print(f"Water: {water} ml\nBeans: {beans} g\nMoney: ${money}")
    elif c==5: break
    else: print("Invalid choice.")
print("Cups sold:",cups)
