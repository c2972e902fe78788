#lab 4 stairs

print("Welcome to my stair program!!")
print()
height = int(input("How tall do you want the stairs? "))
while height<1 or height>10:
    if height < 1:
        print("To small, it has to be atleast 1")
    if height > 10:
        print("To big, it cant be more then 10")
    height = int(input("Try again: "))

print()
for i in range(1,height+1):
    for s in range(height-i):
        print(" ",end="")
    for k in range(i):
        print("#",end="")
    print(" ")
print()
print("Thanks for playing")
