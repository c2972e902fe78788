#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int n, you=0, me=0, c, res;
    char ch;
    srand(time(NULL));
    printf("Lets play! How many wins do we play to? ");
    scanf("%d",&n);
    while(n<1 || n>3){
        printf("I cant do that, give me 1 to 3: ");
        scanf("%d",&n);
    }
    while(you<n && me<n)
    {
        printf("\nyour move (b/n/h): ");
        scanf(" %c",&ch); // need the space or it skips
        c=rand()%3; // 0 bear 1 ninja 2 hunter
        switch(ch){
            case 'b': case 'B':
                if(c==0) res=0; else if(c==1) res=1; else res=-1;
                break;
            case 'n': case 'N':
                if(c==1) res=0; else if(c==2) res=1; else res=-1;
                break;
            case 'h': case 'H':
                if(c==2) res=0; else if(c==0) res=1; else res=-1;
                break;
            default:
                printf("invalid move\n");
                continue;
        }
        if(c==0) printf("I choose bear. ");
        if(c==1) printf("I choose ninja. ");
        if(c==2) printf("I choose hunter. ");
        if(res==0) printf("We tied.\n");
        if(res==1) {printf("You beat me!\n"); you++;}
        if(res==-1) {printf("I win!\n"); me++;}
        printf("you have %d and I have %d\n",you,me);
    }
    if(you==n) printf("\nYou won the match, well played\n");
    else printf("\nI won the match haha\n");
    return 0;
}
