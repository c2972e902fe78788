#include <iostream>
#include <cstdio>

int main() {
  double card=5;
  double spent=0;
  int paidRides=0, freeRides=0;
  int input=0;

  while (input!=4) {
    std::cout<<"What do you want to do? (1=add money, 2=ride, 3=summary, 4=quit)"<<std::endl;
    std::cin>>input;

    if (input==1) {
      int add;
      std::cout<<"How much money"<<std::endl;
      std::cin>>add;
      card+=add;
      if (add<=0 || card>50) {
        card-=add; //undo it
        printf("That didnt work, you still have $%.2f\n", card);
      }
      else printf("Done. You have $%.2f\n", card);
    }
    if (input==2) {
      int zones;
      std::cout<<"How many zones are you going"<<std::endl;
      std::cin>>zones;
      if (zones==1||zones==2||zones==3) {
        double p=2.25;
        for (int i=1;i<zones;i++) p+=1.25;
        //std::cout<<p<<std::endl;
        if ((paidRides+freeRides+1)%4==0) {
          freeRides++;
          printf("Its free!! You have $%.2f\n", card);
        } else if (p>card) {
          printf("You need $%.2f but only have $%.2f\n", p, card);
        } else {
          paidRides++; card-=p; spent+=p;
          printf("Choo choo! -$%.2f. You have $%.2f\n", p, card);
        }
      }
      else std::cout<<"The train doesnt go there"<<std::endl;
    }
    if (input==3) {
      printf("You have $%.2f\n", card);
      printf("You spent $%.2f on %d rides (%d free)\n", spent, paidRides+freeRides, freeRides);
    }
    if (input<1||input>4) std::cout<<"Thats not a option"<<std::endl;
  }
  printf("You ended with $%.2f\n", card);
}
