import java.util.Scanner;

public class Toss {
    static int flip(String name, int amount) {
        int x = (int) (Math.random() * 2) + 1;
        if (x == 1) {
            System.out.println(name + " is heads");
            return amount;
        }
        System.out.println(name + " is tails");
        return 0;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int win = 0, lose = 0;
        String a = "y";
        while (a.equals("y")) {
            int total = 0;
            while (total <= 99) {
                total += flip("Quater", 25);
                total += flip("Dime", 10);
                total += flip("Nickle", 5);
                System.out.println("Ballance is " + total + "\n");
            }
            if (total != 100) { System.out.println("You loose by " + (total - 100) + " cents"); lose++; }
            else { System.out.println("You win"); win++; }
            System.out.println("Do you want to play agian y or n");
            a = s.next();
        }
        System.out.println("Lost " + lose + " games");
        System.out.println("Won " + win + " games");
    }
}
