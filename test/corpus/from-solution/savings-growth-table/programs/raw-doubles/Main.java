import java.util.Scanner;
public class Main {
public static void main(String[] args) {
	Scanner s = new Scanner(System.in);
	System.out.println("Enter the ammount");
	double money = s.nextDouble();
	System.out.println("Enter the rate");
	double rate = s.nextDouble()/100;
	System.out.println("Enter the years");
	int n = s.nextInt();
	double total=0;
	int i=1;
	while(i<=n) {
		double gain=money*rate;
		money=money+gain;
		total=total+gain;
		System.out.println("year"+i+" intrest="+gain+" balance="+money);
		i++;
	}
	System.out.println("total intrest="+total);
	System.out.println("final balance="+money);
}
}
