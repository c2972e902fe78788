import random as r

def die():
    return r.randrange(6)+1

print("Hi there. This program rolls 2 dice for you")
print("and tells you some stats after.\n")
times=int(input("So how many rolls do you want?  "))
while times>20 or times<=0:
    print("Oops! pick from 1 to 20 please")
    times=int(input("So how many rolls do you want?  "))
left=times
doubles=sevens=added=0
while left>0:
    red=die()
    blue=die()
    print("You rolled a %d and a %d wich makes %d"%(red,blue,red+blue))
    if red==blue:
        print("DOUBLES!!!")
        doubles+=1
    if red+blue==7:
        sevens+=1
    added+=red+blue
    left-=1
print("\nAll done!")
print("Amount of doubles:",doubles)
print("Amount of 7s:",sevens)
print("Everything added up:",added)
print("Average roll:",round(added/times,2))
print("Have a nice day :)")
