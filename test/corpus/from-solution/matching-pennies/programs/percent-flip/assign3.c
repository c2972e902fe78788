#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>
char flip(){ if(rand()%100<50) return 'H'; return 'T'; }
void pay(int *from,int *to){ (*from)--; (*to)++; }
int main(){
    int player=4,house=4,heads=0,tails=0; char x;
    srand(time(NULL));
    printf("Welcome to the penny game!\n");
    while(player>0 && house>0){
        printf("Please enter H for heads, T for tails, Q to exit\n");
        scanf(" %c",&x); x=toupper(x);
        if(x=='Q') break;
        if(x!='H'&&x!='T'){ printf("Wrong letter!!\n"); continue; }
        char f=flip();
        if(f=='H'){ heads++; printf("Heads!\n"); } else { tails++; printf("Tails!\n"); }
        if(f==x){ pay(&house,&player); printf("The house pays you.\n"); }
        else{ pay(&player,&house); printf("You pay the house.\n"); }
        printf("Player = %d\tHouse = %d\n",player,house);
    }
    printf("Total rounds = %d (%d heads, %d tails)\n",heads+tails,heads,tails);
    if(player>house) printf("You are the winner\n");
    if(player<house) printf("The house is the winner\n");
    if(player==house) printf("It is a draw\n");
    return 0;
}
