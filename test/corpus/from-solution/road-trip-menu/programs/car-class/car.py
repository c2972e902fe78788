class Car:
    def __init__(self):
        self.ml = 15000
        self.km = 0
        self.bill = 0
    def drive(self):
        d = int(input("How many km do you want to drive? "))
        if d * 100 > self.ml:
            print("Sorry, you only have enough fuel for", self.ml // 100, "km")
            return
        self.ml -= d * 100
        self.km += d
        print("Vroom vroom!")
        print("There is %.1f litres in the tank now" % (self.ml / 1000))
    def fill(self):
        n = int(input("How many litres do you want to buy? "))
        if self.ml + n * 1000 > 40000:
            print("Sorry, the tank only holds 40 litres")
            return
        self.ml += n * 1000
        self.bill += n * 1.5
        print("Glug glug... that will be $%.2f please" % (n * 1.5))

car = Car()
print("Welcome to my road trip simulator!")
while True:
    pick = int(input("\n1) drive  2) refuel  3) dashboard  4) quit\nWhat would you like to do? "))
    if pick == 1:
        car.drive()
    elif pick == 2:
        car.fill()
    elif pick == 3:
        print("You have gone %d km and have %.1f litres" % (car.km, car.ml / 1000))
    elif pick == 4:
        print("You spent $%.2f to travel %d km. Drive safe!" % (car.bill, car.km))
        break
    else:
        print("I dont understand that option")
