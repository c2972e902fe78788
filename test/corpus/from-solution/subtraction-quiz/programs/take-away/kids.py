from random import randrange, choice

problems = [sorted([randrange(10), randrange(10)], reverse=True) for i in range(5)]
print("*** Take Away Time! ***")
stars = 0
for first, second in problems:
    reply = input("How much is " + str(first) + " take away " + str(second) + "? ")
    if int(reply) == first - second:
        stars = stars + 1
        print("Right!", choice(["Super!", "Way to go!", "You rock!"]))
    else:
        print("Oops, thats wrong.")
        print("It makes " + str(first - second) + ". Keep trying!")
print("All done!")
print("You answerd", stars, "correctly")
print("That's", stars * 20, "%")
