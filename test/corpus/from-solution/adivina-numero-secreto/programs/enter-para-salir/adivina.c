#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int oculto,x,i,ok=0;
    srand(time(NULL));
    oculto=rand()%20+1;
    printf("\033[2J\033[H");
    printf("\t\tADIVINA EL NUMERO\n\n");
    for(i=1;i<=5;i++)
    {
        printf("Ingrese un numero: ");
        scanf("%d",&x);
        while(x<1||x>20){
            printf("Numero invalido, tiene que ser de 1 a 20\n");
            printf("Ingrese un numero: ");
            scanf("%d",&x);
        }
        if(x==oculto){ ok=1; break; }
        if(x<oculto)
        printf("El numero buscado es mayor que %d\n",x);
        else
        printf("El numero buscado es menor que %d\n",x);
    }
    if(ok==1)
        printf("Muy bien!! Acertaste el %d en el intento %d\n",oculto,i);
    else
        printf("Perdiste, no hay mas intentos. El numero era %d\n",oculto);
    printf("\nPulsa Enter para salir...");
    getchar();
    getchar();
    return 0;
}
