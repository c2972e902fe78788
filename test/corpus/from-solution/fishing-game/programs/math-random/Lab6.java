import java.util.Scanner;

public class Lab6 {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int points = 0, tries = 0;
        boolean fishing = true;
        while (fishing) {
            int num = (int) (Math.random() * 6) + 1;
            String item = "some seaweed";
            if (num == 1) { item = "a huge fish"; points = points + 50; }
            else if (num == 2) { item = "a old shoe"; points = points + 1; }
            else if (num == 3) { item = "a litle fish"; points = points + 10; }
            else if (num == 4) { item = "a tin can"; points = points + 2; }
            else if (num == 5) { item = "a golden trout"; points = points + 100; }
            tries++;
            System.out.println("You cought " + item + "!");
            System.out.println("Type y to fish agian or n to go home");
            if (scan.nextLine().toLowerCase().equals("n")) fishing = false;
        }
        if (points > 99) System.out.println("You had a great day");
        else if (points > 19) System.out.println("You had a fair day");
        else System.out.println("You had a poor day");
        System.out.println("Total casts: " + tries);
        System.out.println("Your total is " + points + " pts");
    }
}
