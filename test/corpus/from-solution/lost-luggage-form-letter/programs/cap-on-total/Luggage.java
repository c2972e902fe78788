import java.util.Scanner;

public class Luggage {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Enter name: ");
        String name = sc.nextLine();
        System.out.print("Enter bag color: ");
        String color = sc.nextLine();
        System.out.print("Enter city found: ");
        String city = sc.nextLine();
        System.out.print("Enter days late: ");
        int days = sc.nextInt();
        while(days <= 0){
            System.out.println("Invalid days.");
            System.out.print("Enter days late: ");
            days = sc.nextInt();
        }
        System.out.print("Enter fee: ");
        double fee = sc.nextDouble();
        double amount = fee + days * 12.50;
        if(amount > 100){
            amount = 100; // max
        }
        System.out.println("Dear " + name + ",");
        System.out.print("We are sorry that we lost your bag. We have found ");
        if(color.matches("[aeiou].*")) System.out.print("an ");
        else System.out.print("a ");
        System.out.println(color + " bag in " + city + ".");
        if(days == 1) System.out.println("It will reach you 1 day late.");
        else System.out.println("It will reach you " + days + " days late.");
        System.out.println("We owe you $" + String.format("%.2f", amount) + ".");
        System.out.println("We hope you get to see " + city + " too someday, " + name + ".");
        System.out.println("From, Puddle Air");
    }
}
