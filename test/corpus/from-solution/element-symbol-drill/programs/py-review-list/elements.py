#Chapter 9 program
from random import *
names=["Gold","Silver","Iron","Sodium","Potassium","Lead","Copper","Tin"]
symbols=["Au","Ag","Fe","Na","K","Pb","Cu","Sn"]
asked=[]
missed=[]
valid=False
while not valid:
    total=int(input("Number of questions: "))
    if total>8:
        print("Error: I only know 8 elements")
    elif total<1:
        print("Error: need atleast 1")
    else:
        valid=True
while len(asked)<total:
    x=randint(0,7)
    if x in asked:
        continue
    print("count",len(asked))
    asked.append(x)
    print("Element:",names[x])
    user=input("Symbol: ")
    if user.upper()==symbols[x].upper():
        print("That is correct.")
    else:
        print("That is incorrect.")
        print("The symbol of",names[x],"is",symbols[x])
        missed.append(names[x])
right=total-len(missed)
print("Questions:",total)
print("Correct:",right)
print("Incorrect:",len(missed))
print("Percent:",format(right/total,".1%"))
if missed!=[]:
    print("You should review",missed)
