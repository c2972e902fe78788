#include<stdio.h>
#include<stdlib.h>
#include<time.h>

int check(char you,char comp){
    if(you==comp) return 0;
    if(you=='s'&&comp=='w') return 1;
    if(you=='w'&&comp=='g') return 1;
    if(you=='g'&&comp=='s') return 1;
    return -1;
}
int main(){
    char you,comp;
    int a=0,b=0,i=0;
    srand(time(0));
    while(i<5){
        int number=rand()%99;
        if(number<33) comp='s';
        else if(number<66) comp='w';
        else comp='g';
        printf("Enter 's' for snake, 'w' for water and 'g' for gun\n");
        scanf(" %c",&you);
        if(you!='s'&&you!='w'&&you!='g'){ printf("Invalid charecter\n"); continue; }
        int r=check(you,comp);
        if(r==0) printf("Draw!\n");
        else if(r==1){ printf("You win!\n"); a++; }
        else{ printf("You Lose!\n"); b++; }
        printf("You chose %c and computer chose %c. \n\n",you,comp);
        i++;
    }
    printf("COMPUTER=%d   YOU=%d\n",b,a);
    printf("%s",a>b?"Overall you win":a<b?"Overall you lose":"Overall its a draw");
    return 0;
}
