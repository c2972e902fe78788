import java.util.Scanner;

public class Growth {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("What is your deposit?");
        double balance = kb.nextDouble();
        System.out.println("What is the rate?");
        double rate = kb.nextDouble();
        System.out.println("For how many years?");
        int years = kb.nextInt();
        double totalInterest = 0;
        for (int i = 1; i <= years; i++) {
            double interest = balance * (rate / 100);
            balance += interest;
            totalInterest =+ interest;
            System.out.printf("Year %d: interest $%,.2f, balance $%,.2f\n", i, interest, balance);
        }
        System.out.printf("Your final balance is $%,.2f\n", balance);
        System.out.printf("Your total interest is $%,.2f\n", totalInterest);
    }
}
