class Contact:
    def __init__(self,name,dept,ext):
        self.name=name
        self.dept=dept
        self.ext=ext
    def __str__(self):
        return f"{self.name} ({self.dept}) x{self.ext}"

book={}
print("1=add 2=remove 3=find 4=list 5=quit")
ch=""
while ch!="5":
    ch=input("option: ")
    if ch=="1":
        n=input("name: ")
        d=input("dept: ")
        e=input("ext: ")
        if n in book:
            print("already exists")
        else:
            book[n]=Contact(n,d,e)
            print("contact saved")
    elif ch=="2":
        n=input("name: ")
        if n in book:
            del book[n]
            print("contact deleted")
        else: print("not found")
    elif ch=="3":
        print(book.get(input("name: "),"not found"))
    elif ch=="4":
        if len(book)==0:
            print("directory is empty")
        else:
            print(len(book),"contact(s):")
            for k in book: print("  ",book[k])
    elif ch!="5":
        print("not an option")
