import random
def roll(): return random.choice([1,2,3,4,5,6])
hero={"hp":15,"kits":2}
boss=20
n=0
print("A huge giant blocks the mountain pass...\nYou draw your sword!")
while hero["hp"]>0 and boss>0:
    print("\nHERO  [%-15s] %d/15"%("#"*hero["hp"],hero["hp"]))
    print("GIANT [%-20s] %d/20"%("#"*boss,boss))
    print("1. Quick jab\n2. Big swing\n3. Bandage (%d left)"%hero["kits"])
    c=input("What do you do? ")
    if c=="1":
        d=roll(); boss-=d
        print("You poke the giant for",d,"damage!")
    elif c=="2":
        d=[roll(),roll()]
        print("Dice:",d)
        if 1 in d: print("Whoosh! Nothing but air.")
        else:
            boss-=sum(d)
            print("SMASH!",sum(d),"damage!")
    elif c=="3":
        if not hero["kits"]:
            print("Your bag is empty!")
            continue
        hero["kits"]-=1
        hero["hp"]=min(hero["hp"]+6,15)
        print("You patch yourself up. Health is now",hero["hp"])
    else:
        print("You cant do that.")
        continue
    n+=1
    if boss>0:
        d=roll()
        if d>1:
            hero["hp"]-=d
            print("The giant clubs you for",d,"damage!")
        else: print("The giant trips over his own feet.")
print("\nThe giant falls. VICTORY!" if boss<=0 else "\nEverything goes dark. You died.")
print("The battle lasted",n,"turns.")
