import java.text.DecimalFormat;
import java.util.Scanner;

public class Convert {
	public static void main(String[] args) {
		// TODO Auto-generated method stub
		DecimalFormat df = new DecimalFormat("0.00");
		System.out.println("Here is the kilograms and pounds:");
		for(int i=1;i<=60;i++) {
			if(i%5==0) {
				System.out.println(i+" kilograms is "+df.format(i*2.2046)+" pounds.");
			}
		}
	}
}
