// Model-written sample
// vampire hunt, reads whole lines and splits them

import java.io.*;

class Hunt {
  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int vic_x = myRand(0, 9), vic_y = myRand(0, 9);

    System.out.println("vampire hunt!!");
    System.out.print("wanna cheat? 1=yes 0=no ");
    if (br.readLine().trim().equals("1"))
      System.out.println("ok cheater, they're at " + vic_x + "," + vic_y);

    int hp = myRand(5, 10);
    System.out.println("hp: " + hp);
    String[] arrow_msgs = {"arrow missed lol", "arrow grazed u", "arrow hit u, ow"};

    while (true) {
      System.out.print("x y? ");
      String[] parts = br.readLine().trim().split("[ ,]+");
      int gx = Integer.parseInt(parts[0]);
      int gy = Integer.parseInt(parts[1]);

      double dist = findDistance(gx, gy, vic_x, vic_y);
      System.out.println(dist + " away");
      if (dist == 0) {
        System.out.println("got em! u win :)");
        break;
      }

      int dmg = myRand(0, 2); // the roll is also the damage
      hp -= dmg;
      System.out.println(arrow_msgs[dmg]);
      if (hp <= 0) {
        System.out.println("ur dead :(");
        break;
      }
      System.out.println("hp: " + hp);
    }
  }

  // int myRand(int low, int high): random int from low up to and including high
  static int myRand(int low, int high) {
    return high - (int) (Math.random() * (high - low + 1));
  }

  // double findDistance(int x1, int y1, int x2, int y2): distance between the points
  static double findDistance(int x1, int y1, int x2, int y2) {
    return Math.hypot(x2 - x1, y2 - y1);
  }
}
