#include <stdio.h>
#include <stdlib.h>
#include <time.h>
struct card{const char*face;const char*suit;int pts;};
const char*F[]={"Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King","Ace"};
const char*S[]={"Clubs","Diamonds","Hearts","Spades"};
int main(void){
    struct card k[52],t; int most=0; char ans[9]="y";
    srand(time(NULL));
    for(int i=0;i<52;i++){k[i].face=F[i%13];k[i].suit=S[i/13];k[i].pts=i%13>8?i%13-8:0;}
    puts("BRIDGE TRAINER\nAce=4 King=3 Queen=2 Jack=1\n");
    while(ans[0]=='y'){
        int n,sum=0;
        puts("Enter the size of the hand (5 to 13):"); scanf("%d",&n);
        puts("Shuffeling...");
        for(int i=51;i;i--){int j=rand()%(i+1);t=k[i];k[i]=k[j];k[j]=t;}
        for(int i=0;i<n;i++){printf("%2d. %5s of %s\n",i+1,k[i].face,k[i].suit);sum+=k[i].pts;}
        printf("This hand is worth %d points\n",sum);
        if(sum>9)puts("You should open!");else puts("You should pass.");
        most=sum>most?sum:most;
        puts("Deal again? y/n"); scanf("%8s",ans);
    }
    printf("Your strongest hand had %d points\nGoodbye\n",most);
}
