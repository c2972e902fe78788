//Practica 2 conversor
#include<iostream>
#include<math.h>
using namespace std;

double redondear(double x){
	return round(x*100)/100;
}

int main(){
	int menu; double num;
	cout<<"1. Distancia (1 milla = 1.609344 km)"<<endl;
	cout<<"2. Peso (1 kg = 2.20462 libras)"<<endl;
	cout<<"3. Volumen (1 galon = 3.78541 litros)"<<endl;
	cout<<"4. Temperatura (C a F)"<<endl;
	cout<<"Que quiere convertir?: "; cin>>menu;
	if(menu!=1 && menu!=2 && menu!=3 && menu!=4){
		cout<<"\nSe equivoco de opcion"<<endl;
		return 0;
	}
	cout<<"Cuanto?: "; cin>>num;
	if(menu==1 && num>=0){
		cout<<"\nLa distancia es de "<<redondear(num/1.609344)<<" millas"<<endl;
	}else if(menu==2 && num>=0){
		cout<<"\nEl peso es de "<<redondear(num*2.20462)<<" libras"<<endl;
	}else if(menu==3 && num>=0){
		cout<<"\nEl volumen es de "<<redondear(num/3.78541)<<" galones"<<endl;
	}else if(menu==4){
		cout<<"\nLa temperatura es de "<<redondear(num*9/5+32)<<" F"<<endl;
	}else{
		cout<<"\nEl numero no debe ser negativo"<<endl;
	}
	return 0;
}
