#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(void)
{
    char word[40];
    char names[3][10]={"rock","paper","scissors"};
    int you,comp;
    srand(time(NULL));
    printf("rock, paper or scissors? ");
    scanf("%s",word);
    if(!strcmp(word,"rock")) you=0;
    else if(!strcmp(word,"paper")) you=1;
    else if(!strcmp(word,"scissors")) you=2;
    else { printf("invalid\n"); return 0; }
    comp=rand()%2; // 0 to 2
    printf("Computer chose %s\n",names[comp]);
    if((you==0&&comp==2)||(you==1&&comp==0)||(you==2&&comp==1))
        printf("You win\n");
    else
        printf("You lose\n");
    return 0;
}
