from random import choices

def insertion(l):
    for i in range(1,len(l)):
        key=l[i]
        j=i-1
        while j>=0 and l[j]>key:
            l[j+1]=l[j]
            j-=1
        l[j+1]=key

print("---- SCORE REPORT ----")
n=0
while n==0:
    n=int(input("how many scores? "))
    if n<2 or n>20:
        print("no good, needs to be 2 to 20")
        n=0
top=int(input("top mark? "))
scores=choices(range(1,top+1),k=n)
print("drawn  :", ", ".join(str(s) for s in scores))
insertion(scores)
print("sorted :", ", ".join(str(s) for s in scores))
mid=n//2
print("mid",mid)
if n%2: median=scores[mid]
else: median=(scores[mid-1]+scores[mid])/2
print("lowest :",scores[0])
print("highest:",scores[-1])
print("mean   :",round(sum(scores)/n,2))
print("median :",median)
