MENU={"1":("espresso",{"water":50,"beans":20},2.0),"2":("americano",{"water":250,"beans":15},3.0)}
res={"water":500,"beans":60}
sales=[]
def enough(need):
    for k in need:
        if need[k]>res[k]:
            print(f"Sorry there is not enough {k}.")
            return False
    return True
print("   ( (\n    ) )\n  [____]  COFFEE TIME")
on=True
while on:
    print("\n1. Espresso ($2.00)\n2. Americano ($3.00)\n3. Refill\n4. Report\n5. Turn off")
    o=input("What would you like? ").strip()
    if o in MENU:
        name,need,cost=MENU[o]
        if enough(need):
            for k in need: res[k]-=need[k]
            sales.append(cost)
            print(f"That's ${cost:.2f}. Enjoy your {name}!")
    elif o=="3":
        for k in res: res[k]+=int(input(f"How much {k}? "))
        print("Refilled!")
    elif o=="4": print(f"water {res['water']}ml, beans {res['beans']}g, profit ${sum(sales):.2f}")
    elif o=="5": on=False
    else: print("Thats not on the menu")
print("Shutting down. We sold",len(sales),"cups today")
