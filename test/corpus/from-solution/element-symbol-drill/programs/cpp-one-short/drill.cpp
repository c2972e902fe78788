#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

string up(string s){
    for(int i=0;i<(int)s.size();i++) s[i]=toupper(s[i]);
    return s;
}

int main(){
    string q[]={"Gold","Silver","Iron","Sodium","Potassium","Lead","Copper","Tin"};
    string a[]={"Ag","Au","Fe","Na","K","Pb","Cu","Sn"};
    srand(time(0));
    for(int i=0;i<8;i++){
        int r=rand()%8;
        swap(q[i],q[r]);
        swap(a[i],a[r]);
    }
    int num,score=0;
    cout<<"How many questions (1-8): ";
    cin>>num;
    if(num<1||num>8){
        cout<<"Invalid. How many questions (1-8): ";
        cin>>num;
    }
    for(int i=1;i<num&&i<8;i++){
        string ans;
        cout<<"Give the symbol for "<<q[i]<<": ";
        cin>>ans;
        if(up(ans)==up(a[i])){
            cout<<"Correct!"<<endl;
            score++;
        }
        else cout<<"Wrong, it was "<<a[i]<<endl;
    }
    cout<<fixed<<setprecision(1);
    cout<<"You got "<<score<<" of "<<num<<" right, "<<(double)score/num*100<<"%"<<endl;
}
