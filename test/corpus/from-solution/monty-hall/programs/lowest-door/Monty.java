import java.util.*;

public class Monty {
    static int firstDoorExcept(int x, int y) {
        for (int d = 1; d <= 3; d++) {
            if (d != x && d != y) return d;
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random();
        System.out.print("Rounds? ");
        int rounds = scan.nextInt();
        while (rounds < 1 || rounds > 10) {
            System.out.print("Invalid number. Rounds? ");
            rounds = scan.nextInt();
        }
        int switchCount = 0, stayCount = 0, switchWin = 0, stayWin = 0;
        for (int i = 0; i < rounds; i++) {
            int carDoor = rand.nextInt(3) + 1;
            System.out.print("Pick a door: ");
            int myDoor = scan.nextInt();
            while (myDoor < 1 || myDoor > 3) {
                System.out.print("Invalid door. Pick a door: ");
                myDoor = scan.nextInt();
            }
            int hostDoor = firstDoorExcept(carDoor, myDoor);
            System.out.println("Host opens door " + hostDoor + ", it has a goat.");
            System.out.print("Switch (y/n): ");
            if (scan.next().equals("y")) {
                myDoor = firstDoorExcept(myDoor, hostDoor);
                switchCount++;
                if (myDoor == carDoor) switchWin++;
            } else {
                stayCount++;
                if (myDoor == carDoor) stayWin++;
            }
            System.out.println("Your door: " + myDoor + ". Car door: " + carDoor + ".");
            System.out.println(myDoor == carDoor ? "You won!" : "You lost.");
        }
        System.out.println("Switched " + switchCount + " times, won " + switchWin);
        System.out.println("Stayed " + stayCount + " times, won " + stayWin);
    }
}
