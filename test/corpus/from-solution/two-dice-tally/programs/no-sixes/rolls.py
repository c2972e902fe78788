import random

def main():
    times = int(input("Number of rolls: "))
    while not 10 <= times <= 5000:
        print("Error, must be 10-5000")
        times = int(input("Number of rolls: "))
    sums = {}
    for s in range(2, 13):
        sums[s] = 0
    doubles = 0
    for x in range(times):
        a = random.randrange(1, 6)
        b = random.randrange(1, 6)
        sums[a + b] += 1
        if a == b:
            doubles += 1
    print("Sum\tTimes\tPercent")
    for s in sums:
        print(s, sums[s], format(sums[s] / times, ".1%"), sep="\t")
    print("The most common sum was", max(sums, key=sums.get))
    print("Number of doubles:", doubles)

main()
