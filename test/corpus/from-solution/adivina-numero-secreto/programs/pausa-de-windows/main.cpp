#include<iostream>
#include<stdlib.h>
#include<time.h>
using namespace std;

int main(){
	int numero, dato, contador=0;
	system("cls");
	system("color 0A");
	srand(time(NULL));
	dato = 1 + rand()%(20);

	do{
		cout<<"Intento "<<contador+1<<". Digite un numero: "; cin>>numero;
		if(numero>20 || numero<1){
			cout<<"\nERROR, solo numeros del 1 al 20\n";
		}
		else{
			contador++;
			if(numero>dato){
				cout<<"\nDigite un numero menor\n";
			}
			if(numero<dato){
				cout<<"\nDigite un numero mayor\n";
			}
		}
	}while(numero != dato && contador<5);

	if(numero==dato){
		cout<<"\nFELICIDADES ADIVINASTE EL NUMERO\n";
		cout<<"Numero de intentos: "<<contador<<endl;
	}else{
		cout<<"\nPERDISTE, el numero era: "<<dato<<endl;
	}
	system("pause");
	return 0;
}
