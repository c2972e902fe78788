import random
import statistics

size = int(input("Size of the list: "))
while size < 2 or size > 20:
    print("Size must be 2-20!!")
    size = int(input("Size of the list: "))
biggest = int(input("Highest possible score: "))

myList = []
for x in range(size):
    myList.append(random.randint(1,biggest))

print("Original list:", myList)
myList.sort()
print("Sorted list:", myList)
print("Min =",min(myList))
print("Max =",max(myList))
print("Average =",statistics.mean(myList))
print("Median =",statistics.median(myList))
