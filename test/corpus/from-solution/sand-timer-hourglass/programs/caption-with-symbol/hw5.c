#include <stdio.h>

int main() {
    int size,i,j;
    char sym;

    printf("=== SAND TIMER ===\n");
    printf("How big should it be? ");
    scanf("%d",&size);
    printf("What symbol do you want (ex. * or #)? ");
    scanf(" %c",&sym);   //space before %c or it skips

    printf("\nHourglass of size %d made of %c\n\n",size,sym);

    for(i=size;i>0;i--){
        for(j=0;j<size-i;j++){
            printf(" ");
        }
        for(j=0;j<i;j++){
            printf("%c ",sym);
        }
        printf("\n");
    }
    for(i=2;i<=size;i++){
        for(j=0;j<size-i;j++){
            printf(" ");
        }
        for(j=0;j<i;j++){
            printf("%c ",sym);
        }
        printf("\n");
    }

    return 0;
}
