#include <stdio.h>
#define MILLA 1.609344
#define LIBRA 2.20462
#define GALON 3.78541

int main()
{
    int opc;
    double n;
    printf("\n\tCONVERSIONES\n\n");
    printf("\t1. Km a millas\n\t2. Kg a libras\n\t3. Litros a galones\n\t4. Celsius a Farenheit\n");
    printf("\nOpcion: ");
    scanf("%d",&opc);
    switch(opc){
    case 1:
        printf("Dame los km: ");
        scanf("%lf",&n);
        if(n>=0) printf("Son %.2lf millas\n",n/MILLA);
        else printf("Dato incorrecto\n");
        break;
    case 2:
        printf("Dame los kg: ");
        scanf("%lf",&n);
        if(n>=0) printf("Son %.2lf libras\n",n*LIBRA);
        else printf("Dato incorrecto\n");
        break;
    case 3:
        printf("Dame los litros: ");
        scanf("%lf",&n);
        if(n>=0) printf("Son %.2lf galones\n",n/GALON);
        else printf("Dato incorrecto\n");
        break;
    case 4:
        printf("Dame los grados: ");
        scanf("%lf",&n);
        printf("Son %.2lf grados Farenheit\n",n*9/5+32);
        break;
    default:
        printf("Opcion no disponible\n");
    }
    printf("Fin del programa\n");
    return 0;
}
