public class Target
{
  Point p1, p2;
  int id;
  String status = "";

  public Target(int number)
  {
    id = number;
    System.out.println("Enter first point for target:");
    p1 = new Point();
    System.out.println("Enter second point for target:");
    p2 = new Point();
  }

  public void test(Point shot)
  {
    if (wasHit())
      return;
    if (shot.x < Math.min(p1.x, p2.x) || shot.x > Math.max(p1.x, p2.x))
      return;
    if (shot.y < Math.min(p1.y, p2.y) || shot.y > Math.max(p1.y, p2.y))
      return;
    status = " HIT";
    System.out.println("Target " + id + " hit! Well done.");
  }

  public boolean wasHit()
  {
    return status.length() > 0;
  }

  public String toString()
  {
    return "Target " + id + " at [" + p1 + ":" + p2 + "]" + status;
  }
}
