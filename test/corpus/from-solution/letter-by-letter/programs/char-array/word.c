#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(){
    char list[6][10]={"planet","plants","pencil","pepper","garden","garlic"};
    char clue[]="------",guess[50];
    int i,pts=0;
    srand(time(NULL));
    int k=rand()%6;
    for(i=0;i<4;i++){
        clue[i]=list[k][i];
        printf("%s  your guess? ",clue);
        scanf("%49s",guess);
        if(strcmp(guess,list[k])==0){
            pts=40-i*10;
            printf("right\n");
            break;
        }
        else printf("wrong\n");
    }
    if(i==4) printf("the word is %s\n",list[k]);
    printf("points = %d\n",pts);
    return 0;
}
