from random import randrange
num = randrange(1, 31)
tries = 1
x = int(input("Guess my number (1-30) "))
while x != num:
    if x > num:
        x = int(input("Nope, go lower! "))
    else:
        x = int(input("Nope, go higher! "))
    tries = tries + 1
print("YES!! the number was", num)
print("it took you", tries, "trys")
