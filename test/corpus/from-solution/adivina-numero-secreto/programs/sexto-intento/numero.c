#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define MAX_INTENTOS 5

int main(){
    int num, secreto, intentos=0;
    srand(time(0));
    secreto = (rand() % 20) + 1;
    printf("Adivina el numero entre 1 y 20\n");
    while(intentos <= MAX_INTENTOS){
        printf("Tu numero: ");
        scanf("%d",&num);
        if(num<1 || num>20){
            printf("\033[0;33mNo es valido\033[0m\n");
        }else{
            intentos++;
            if(num==secreto){
                printf("\033[0;32mAcertaste, felicidades! Te tomo %d intentos\033[0m\n",intentos);
                return 0;
            }
            else if(num<secreto) printf("Mi numero es mas alto\n");
            else printf("Mi numero es mas bajo\n");
        }
    }
    printf("\033[0;31mPerdiste! El numero era %d\033[0m\n",secreto);
    return 0;
}
