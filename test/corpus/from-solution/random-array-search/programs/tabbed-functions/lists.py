# lab 7 lists
import random

def makeList(n):
    result = [0] * n
    for i in range(n):
        result[i] = int(random.random() * 30) + 1
    return result

def show(data):
    count = 0
    for item in data:
        print(item, end="\t")
        count += 1
        if count == 5:
            print()
            count = 0
    print("\n-----------------------------------")

def search(data, wanted):
    for i in range(len(data)):
        if data[i] == wanted:
            return i
    return None

def main():
    n = int(input("How long should the list be?\n"))
    data = makeList(n)
    print("------------ YOUR LIST ------------")
    show(data)
    wanted = int(input("Number to serch for, or 0\n"))
    while wanted != 0:
        print("Searching ...")
        spot = search(data, wanted)
        if spot == None:
            print("The number", wanted, "isnt there .")
        else:
            print("Index", spot, "has the first", wanted, ".")
        wanted = int(input("Number to serch for, or 0\n"))
    data.sort()
    print(data[0], "is the minimum")
    print(data[-1], "is the maximum")

main()
