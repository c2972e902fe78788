import java.util.Scanner;

public class Deal {
    static int door() {
        return 1 + (int) (3 * Math.random());
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        boolean switched = false;
        int s1 = 0, w1 = 0, s2 = 0, w2 = 0;
        System.out.println("How many times do you want to play?");
        int times = input.nextInt();
        while (times <= 0 || times > 10) {
            System.out.println("Error! Pick from 1 to 10.");
            times = input.nextInt();
        }
        for (int t = 0; t < times; t++) {
            int prize = door();
            System.out.println("Door 1, 2, or 3?");
            int pick = input.nextInt();
            while (pick <= 0 || pick > 3) {
                System.out.println("Error! Pick from 1 to 3.");
                pick = input.nextInt();
            }
            int goat = door();
            while (goat == pick || goat == prize) goat = door();
            System.out.println("Behind door " + goat + " is a goat. Switch? y or n");
            if (input.next().equals("y")) {
                switched = true;
                pick = 6 - goat - pick;
            }
            System.out.println("You take door " + pick + ". The car was behind door " + prize + ".");
            int point = pick == prize ? 1 : 0;
            System.out.println(point == 1 ? "Congratulations, you win!" : "Too bad, you lose.");
            if (switched) {
                s1++;
                w1 += point;
            } else {
                s2++;
                w2 += point;
            }
        }
        System.out.println("Switches: " + s1 + ", wins: " + w1);
        System.out.println("Stays: " + s2 + ", wins: " + w2);
    }
}
