import random

def run():
    print("*** NEW PASSWORD ***")
    n1 = int(input("type how many letters: "))
    n2 = int(input("type how many symbols: "))
    n3 = int(input("type how many digits: "))
    bag = []
    for x in range(n3):
        bag.append(str(random.randrange(10)))
    for x in range(n2):
        bag.append(random.choice("?+*&%$#!"))
    for x in range(n1):
        ch = chr(random.randint(97, 122))
        if random.random() < 0.5:
            ch = ch.upper()
        bag.append(ch)
    password = ""
    while len(bag) > 0:
        password = password + bag.pop(random.randrange(len(bag)))
    print("password =", password)
    print("length =", len(password))
    if len(password) < 8:
        print("rating = weak")
    if 8 <= len(password) <= 11:
        print("rating = medium")
    if len(password) > 11:
        print("rating = strong")
    if input("do another one? ") == "y":
        run()
    else:
        print("bye")

run()
