#include <iostream>
#include <random>
int main(){
    std::random_device seed;
    std::default_random_engine e(seed());
    std::uniform_int_distribution<int> L('A','Z'), D(0,9);
    std::cout<<"Plate=";
    for(int i=0;i<3;++i) std::cout<<(char)L(e);
    for(int i=0;i<4;++i) std::cout<<D(e);
}
