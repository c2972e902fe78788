count=0
def tower(n,a,b,c):
    global count
    if n>0:
        tower(n-1,a,c,b)
        print("disk "+str(n)+":",a,"->",b)
        count+=1
        tower(n-1,c,b,a)

n=int(input("disks: "))
if n<1 or n>6:
    print("has to be 1-6!!")
    exit()
end=input("end peg: ")
if end=="B":
    tower(n,"A","B","C")
else:
    tower(n,"A","C","B")
print("that took",count,"moves")
