def bubbleSort(alist):
    count=0
    for passnum in range(len(alist)-1):
        exchanges=False
        for i in range(len(alist)-1):
            if alist[i]>alist[i+1]:
                alist[i],alist[i+1]=alist[i+1],alist[i]
                exchanges=True
                count=count+1
        print("After pass",passnum+1,":",alist)
        if exchanges==False:
            break
    return count

size=int(input("Size of the list: "))
while size<2 or size>8:
    print("thats not a valid size")
    size=int(input("Size of the list: "))
alist=[]
for x in range(size):
    alist.append(int(input("Add a number: ")))
print("Your list is",alist)
c=bubbleSort(alist)
print("The sorted list is",alist)
print("It took",c,"swaps")
